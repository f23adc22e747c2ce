"""How good the tests are: the known bugs and the mutants."""
