"""The server of `printkit site serve`, and the scripts that only it adds to a site."""
