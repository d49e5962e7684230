"""The course: Markdown files in lessons/, shown step by step beside the pages' own figures."""
