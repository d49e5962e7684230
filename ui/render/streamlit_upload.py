def viewers_upload(): return None
