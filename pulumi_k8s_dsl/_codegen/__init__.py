"""The SDK or a CRD, read into one schema model and written out as modules with stubs."""
