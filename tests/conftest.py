pytest_plugins = [
    "dojo.spec.binding",
    "steps.attempts",
    "steps.checking",
    "steps.picking",
    "steps.scoring",
]
