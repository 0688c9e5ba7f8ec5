"""One engine for every form: it reads the fields, runs the resolver and draws the answer."""
