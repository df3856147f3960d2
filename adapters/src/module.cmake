easecheck_share(adapters/hosts hosts)
