"""The course as a static site, which `pac-lab export` writes."""
