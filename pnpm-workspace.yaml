packages:
  - packages/*
  - apps/*

# Fails the install if a dependency drops Node 20.
engineStrict: true

allowBuilds:
  esbuild: false
