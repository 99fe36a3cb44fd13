"""The Crow, in a postman's cap."""
