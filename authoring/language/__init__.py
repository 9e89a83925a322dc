"""Understanding what doctors say: the vocabulary, the matchers and the request resolver."""
