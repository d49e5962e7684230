"""What surrounds a scene: the navigation, the toolbar and the class experiment."""
