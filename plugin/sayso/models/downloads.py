"""The pretrained models that Sayso fetches, each pinned by revision and checksum."""

import asyncio
import hashlib
import os
import shutil
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from sayso.models.cache import borrowed, cached
from sayso.settings import settings

_RETRIES = 3  # The hub resumes after a stall, but not after a closed connection or a server's error.
_PAUSE_SECONDS = 1.0


@dataclass(frozen=True)
class HubModel:
    name: str
    repository: str
    revision: str
    checksums: tuple[tuple[str, str], ...]

    @property
    def entry(self) -> str:
        """Its name in the cache, which also begins the names of all that is made from it."""
        return f"{self.name}-{self.revision[:8]}"

    def folder(self) -> Path:
        """All its files, which then stay in the cache. Training needs them."""
        return cached(self.entry, partial(self._fill, ""), resume=True)

    def texts(self) -> Path:
        """A folder with its configuration and its tokenizer."""
        return cached(f"{self.entry}-texts", partial(self._fill, ".json"), resume=True)

    def weights(self) -> AbstractContextManager[Path]:
        """A folder with its weights. Those that have to be fetched for the block are removed after it."""
        return borrowed(self.entry, partial(self._fill, ".safetensors"))

    def _fill(self, suffix: str, folder: Path) -> None:
        for file, checksum in self.checksums:
            if file.endswith(suffix):
                path, kept = folder / file, settings.cache_dir / self.entry / file
                if kept.exists():
                    shutil.copyfile(kept, path)
                elif not path.exists():
                    self._fetch(file, folder)
                _check(path, checksum)
        shutil.rmtree(folder / ".cache", ignore_errors=True)  # The hub's notes for resuming.

    def _fetch(self, file: str, folder: Path) -> None:
        from huggingface_hub import hf_hub_download

        def attempt() -> None:
            try:
                hf_hub_download(
                    self.repository,
                    file,
                    revision=self.revision,
                    local_dir=folder,
                    endpoint=os.environ.get("HF_ENDPOINT"),
                    headers={"user-agent": "sayso"},  # The usual one reports what is installed.
                )
            except Exception as error:  # The errors of the hub's transports have no common base.
                raise OSError(f"{file} did not arrive ({error.__cause__ or error})") from error

        print(f"Fetching {file} of {self.repository}", file=sys.stderr)
        for _ in range(_RETRIES):
            with suppress(OSError):
                return attempt()
            time.sleep(_PAUSE_SECONDS)
        return attempt()


def _check(path: Path, checksum: str) -> None:
    """A file that fails is removed, so that the next try fetches it anew."""
    digest = hashlib.sha256()
    with path.open("rb") as file:
        while chunk := file.read(1 << 20):
            digest.update(chunk)
    if digest.hexdigest() != checksum:
        path.unlink()
        raise OSError(f"{path.name} does not have its pinned checksum")


SMALL = HubModel(
    "small",
    "cross-encoder/nli-deberta-v3-xsmall",
    "a150876415327c80daeff35ca6f68f5ed8cf5c24",
    (
        ("config.json", "8d9f07bf7ba54a6fc3b1962483056f94c39dcf188db4cf61843e1c88f94b2342"),
        ("model.safetensors", "4e4fc4977f8d29d2a164255c8f69b9d6c158deeb309bb5e70445b94666ccd9e9"),
    ),
)
BASE = HubModel(
    "base",
    "MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli",
    "6f5cf0a2b59cabb106aca4c287eed12e357e90eb",
    (
        ("config.json", "a6c616d6dabeacf90fd0e776c741d3f0f30a05533ccf0bd3b5b62e94cfaa8d57"),
        ("tokenizer.json", "05402ffae6dd382a8491b1d29bfc139bec5d332662e86a026f433ce54c25c202"),
        ("model.safetensors", "06d6fd89edd4f97816831626daafbdb0b029cf63bae8edc0bccab1d64e2e7707"),
    ),
)
LARGE = HubModel(
    "large",
    "MoritzLaurer/DeBERTa-v3-large-mnli-fever-anli-ling-wanli",
    "b3546ea6b0346eb6f8d5d68b13c7dc6d0376b3d7",
    (
        ("config.json", "7f9d420b616691c5b575bab8839719aefbddc656d8e1316519414b097ce43e3d"),
        ("model.safetensors", "c03cd208bf920b4fbbb182a0535859a566e8acc3477d2b536bf87b769978524b"),
    ),
)
EMBEDDER = HubModel(
    "embedder",
    "sentence-transformers/all-MiniLM-L6-v2",
    "1110a243fdf4706b3f48f1d95db1a4f5529b4d41",
    (
        ("config.json", "953f9c0d463486b10a6871cc2fd59f223b2c70184f49815e7efbcab5d8908b41"),
        ("tokenizer.json", "be50c3628f2bf5bb5e3a7f17b1f74611b2561a3a27eeab05e5aa30f411572037"),
        ("model.safetensors", "53aa51172d142c89d9012cce15ae4d6cc0ca6895895114379cacb4fab128d9db"),
    ),
)
WRITER = HubModel(
    "writer",
    "google/flan-t5-base",
    "7bcac572ce56db69c1ea7c8af255c5d7c9672fc2",
    (
        ("config.json", "7c1853dbfa0e4aac093eb109a358b6ab25fe86b7c15185a91322f0ed26f0f940"),
        ("tokenizer.json", "fe2ebbbbde2985be723e0ce18217853e4020c5e9d35bd07be2c27ab9d3ead57a"),
        ("model.safetensors", "1dfb70afdcedceb9f9fae2f9b68e004ad934361fb35b9b2bd50b45ea90790fc8"),
    ),
)

PIPELINE = "en_core_web_md"
_PIPELINE_VERSION = "3.8.0"
_PIPELINE_CHECKSUM = "7f17980c348cfb26040533a7f94aa228740375c5645256b1861a52a546f14a6c"


def pipeline_folder() -> Path:
    """spaCy's English pipeline, as conda-forge packages it."""
    release = f"{PIPELINE}-{_PIPELINE_VERSION}"
    return cached(release, _download_pipeline) / "site-packages" / PIPELINE / release


def _download_pipeline(folder: Path) -> None:
    from huggingface_hub.constants import HF_HUB_OFFLINE
    from rattler import Client, Gateway
    from rattler.package_streaming import download_to_path, extract
    from rich.console import Console

    if HF_HUB_OFFLINE:
        raise OSError("HF_HUB_OFFLINE is set")

    async def download() -> None:
        package = f"spacy-model-{PIPELINE} =={_PIPELINE_VERSION}"
        (records,) = await Gateway().query(["conda-forge"], ["noarch"], [package], recursive=False)
        (url,) = {record.url for record in records if record.sha256 == bytes.fromhex(_PIPELINE_CHECKSUM)}
        archive = folder / f"{PIPELINE}.conda"
        await download_to_path(Client(), url, archive)
        _check(archive, _PIPELINE_CHECKSUM)
        extract(archive, folder)
        archive.unlink()

    # The caller may be inside an event loop, as Rasa is, so this one gets its own thread.
    with Console(stderr=True).status(f"Fetching {PIPELINE}"), ThreadPoolExecutor(1) as thread:
        try:
            thread.submit(asyncio.run, download()).result()
        except Exception as error:  # Rattler's errors have no common base.
            raise OSError(f"conda-forge did not deliver it ({error})") from error
