"""Install spaCy's trained pipelines from conda-forge into this Python environment, without conda.

They are not on PyPI, and `spacy download` needs GitHub, which many build machines cannot reach.
"""

import argparse
import asyncio
import shutil
import sysconfig
import tempfile
from pathlib import Path

from rattler import Channel
from rattler.networking import Client
from rattler.package_streaming import download_and_extract

ARCHIVE = "noarch/spacy-model-{name}-3.8.0-pyhd8ed1ab_0.conda"
SHA256 = {
    "en_core_web_sm": "27649bd0e680285e186c71d8e3e7ac393a6ead2b857b5fb45e391579280e4121",
    "en_core_web_md": "7f17980c348cfb26040533a7f94aa228740375c5645256b1861a52a546f14a6c",
    "zh_core_web_sm": "d206b612314bb9d67e0e8a9ce616086f8a34a093979c7ac534b3fa55a8d1d282",
}


async def install(name: str, channel: Channel) -> None:
    url = channel.base_url + ARCHIVE.format(name=name)
    with tempfile.TemporaryDirectory() as folder:
        digest, _ = await download_and_extract(Client(), url, Path(folder))
        if digest.hex() != SHA256[name]:
            raise SystemExit(f"{url} does not match its checksum, so it was not installed.")
        packages = sysconfig.get_path("purelib")
        shutil.copytree(Path(folder, "site-packages"), packages, dirs_exist_ok=True)
    print(f"Installed {name}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="+", choices=SHA256)
    parser.add_argument("--channel", default="conda-forge", help="or the URL of a mirror")
    options = parser.parse_args()
    for name in options.names:
        asyncio.run(install(name, Channel(options.channel)))


if __name__ == "__main__":
    main()
