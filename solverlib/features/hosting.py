"""What a server needs of the store and the engine, apart from the pages' own features."""

from solverlib.engine.kernel_files import compile_in_child
from solverlib.store.backup import back_up
from solverlib.store.link_parts import id_of, save_parts, stored_parts

__all__ = ["back_up", "compile_in_child", "id_of", "save_parts", "stored_parts"]
