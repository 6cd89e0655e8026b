"""The types of everything sent to the page. The build generates the JavaScript types from them."""
