pytest_plugins = ["dojo.spec.binding", "steps.attempts", "steps.picking", "steps.scoring"]
