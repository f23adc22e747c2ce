pytest_plugins = ["steps.attempts", "steps.picking", "steps.scoring"]
