"""What the pages share: settings and links, controls, figures and the chart component."""
