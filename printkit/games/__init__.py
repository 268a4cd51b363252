"""The rules and bots of the games that come with printkit. They use only what any designer can use."""
