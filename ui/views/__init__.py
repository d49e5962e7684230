"""The five views of a lab. Each lab fills them from its own package in ui/labs/."""
