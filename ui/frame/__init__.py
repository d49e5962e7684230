"""What surrounds a scene: the navigation, the toolbar, the tasks and the class experiment."""
