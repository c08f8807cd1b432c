import subprocess
import sys

CALLER = """
from chevalet.support.jit import kernel
from kernel.helper import number

@kernel
def answer():
    return number()
"""
HELPER = "from chevalet.support.jit import inline\n@inline\ndef number():\n    return {}\n"
SCRIPT = "from kernel.caller import answer; print(answer(), len(answer.compiled.stats.cache_hits))"


def test_machine_code_is_kept_until_any_file_of_its_folder_changes(tmp_path):
    (folder := tmp_path / "kernel").mkdir()
    (folder / "caller.py").write_text(CALLER)
    printed = []
    for number in (1, 1, 22):
        (folder / "helper.py").write_text(HELPER.format(number))
        printed.append(subprocess.check_output([sys.executable, "-c", SCRIPT], cwd=tmp_path, text=True).split())
    assert printed == [["1", "0"], ["1", "1"], ["22", "0"]]
