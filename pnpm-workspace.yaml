packages:
  - packages/*
  - apps/*
  - examples/*

allowBuilds:
  esbuild: false

patchedDependencies:
  # Preact creates each element with its parent's registry of custom elements, which Chromium refuses
  # once a shadow root has moved to another document. The patch is to the source, and so exports that.
  preact@11.3.0: patches/preact@11.3.0.patch
