"""The runtime that a site carries: each part's version and SHA-256, and which of its files a device does without."""

from typing import NamedTuple


class Pin(NamedTuple):
    name: str
    version: str
    sha256: str


PYODIDE = Pin("pyodide", "314.0.8", "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb")
PYTHON, PLATFORM = "3.14", "pyemscripten_2026_0_wasm32"  # Those of that Pyodide.
WHEELS = (
    Pin("annotated_types", "0.9.0", "aaec44242fa1ca64010f6ee8b9f5c19108ad9d0ffed1bdf51a6676c639261ed0"),
    Pin("babel", "2.19.0", "6d49734aed1d595b2c065d012174df8c83964692f26fc461702281634dd7555b"),
    Pin("numpy", "2.6.0", "25d2d483a1f15de63ea4a840f2ba0995bcf6e752a51394d67d3460632022a7fc"),
    Pin("openskill", "6.2.0", "7c9cf8447181a5402793afe9230058ae1091ceb7fc0364b9ab3eb51e9eac1ac9"),
    Pin("pydantic", "2.14.4", "653a2ad9f6d8858529c77c72717d0ea991d6c6837fe683246b2f4b2bbfc3fadc"),
    Pin("pydantic_core", "2.50.5", "b2910ec0fa5aeb9bef70156f2b79f4783978fdcfaa7b2f1b5d1814458d2e79a1"),
    Pin("typing_extensions", "4.16.0", "481caa481374e813c1b176ada14e97f1f67a4539ce9cfeb3f350d78d6370c2e8"),
    Pin("typing_inspection", "0.4.5", "bc210535442b39e1bf2805e0c7a17dfd6a4ace760c84c7f7d16245d23a6b1c39"),
)
# Regular expressions, each for the start of a path.
UNUSED_IN_PYTHON = r"""
    (_pyrepl|_pydatetime|_pyio|argparse|bdb|cProfile|cmd|configparser|doctest|ftplib|http|imaplib|mailbox)\b
    | (multiprocessing|optparse|pdb|pickletools|plistlib|poplib|profile|pstats|pydoc|smtplib|socketserver|sqlite3)\b
    | (tarfile|trace|unittest|urllib/request|wave|wsgiref|xml|xmlrpc|email/(?!__init__))\b
    | (concurrent/(interpreters|futures/(process|interpreter))|filecmp|fileinput|logging/(config|handlers))\b
    | (modulefinder|netrc|pyclbr|symtable|tabnanny|timeit|tracemalloc|zipapp)\b
    | asyncio/(windows_|proactor_events|tools)
    | encodings/(?!__init__|aliases|utf_|ascii|latin_1|cp437|unicode_escape|raw_unicode_escape)
"""
UNUSED_IN_WHEELS = r"""
    .*\.dist-info/ | .*/(tests|include)/ | .*\.(pyi|pxd|a|ini|pc|typed)$ | .*(_tests|_simd|lapack_lite)\.cpython
    | numpy/(random|fft|polynomial|f2py|testing|_pyinstaller|conftest|lib/recfunctions|ma/mrecords|ma/testutils)\b
    | pydantic/(v1/|mypy|experimental/|networks|color)
    | babel/(messages/|support|units|locale-data/(?!(root|en|fr)\.dat))
"""
