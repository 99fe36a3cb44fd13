"""The page, the bundler that builds the site around it, and the commands of `build.sh`."""
