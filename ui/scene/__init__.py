"""What a scene is made of. A page returns one, and a renderer shows it."""
