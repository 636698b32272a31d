# The SPIR-V interpreter, which holds none of woad.
