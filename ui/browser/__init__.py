"""The scripts and style sheets that draw a scene and hold its values. They hold no formula."""
