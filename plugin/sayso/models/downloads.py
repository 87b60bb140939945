"""The pretrained models that Sayso fetches, each pinned by revision and checksum."""

import asyncio
import os
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from sayso.models.cache import cached


@dataclass(frozen=True)
class HubModel:
    name: str
    repository: str
    revision: str
    checksums: tuple[tuple[str, str], ...]

    def folder(self) -> Path:
        return cached(f"{self.name}-{self.revision[:8]}", self._download)

    def _download(self, folder: Path) -> None:
        import pooch

        pooch.get_logger().setLevel("WARNING")
        hub = os.environ.get("HF_ENDPOINT", "https://huggingface.co")
        print(f"Fetching {self.repository}", file=sys.stderr)
        for file, checksum in self.checksums:
            url = f"{hub}/{self.repository}/resolve/{self.revision}/{file}"
            downloader = pooch.HTTPDownloader(progressbar=True, chunk_size=1 << 20, timeout=300)
            try:
                pooch.retrieve(url, checksum, fname=file, path=folder, downloader=downloader)
            except ValueError as error:
                raise OSError(f"{url} does not have its pinned checksum") from error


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
        ("tokenizer.json", "7aa118770f066a74530d161c7d0b994d0629cc0ff3a0df213f184192773f960a"),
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
    "google/flan-t5-small",
    "0fc9ddf78a1e988dac52e2dac162b0ede4fd74ab",
    (
        ("config.json", "439aa0fecf5a5546a1def68b1fc45e538e2c94528ce805378daf091e2bf6e4de"),
        ("tokenizer.json", "fe2ebbbbde2985be723e0ce18217853e4020c5e9d35bd07be2c27ab9d3ead57a"),
        ("model.safetensors", "495fa51e204676f1a857a9fc13c4c89f3f5ba9f480b898cebca02add25e6d749"),
    ),
)

PIPELINE = "en_core_web_md"
_PIPELINE_VERSION = "3.8.0"
_PIPELINE_CHECKSUM = bytes.fromhex("7f17980c348cfb26040533a7f94aa228740375c5645256b1861a52a546f14a6c")


def pipeline_folder() -> Path:
    """spaCy's English pipeline, as conda-forge packages it."""
    release = f"{PIPELINE}-{_PIPELINE_VERSION}"
    return cached(release, _download_pipeline) / "site-packages" / PIPELINE / release


def _download_pipeline(folder: Path) -> None:
    from rattler import Client, Gateway
    from rattler.package_streaming import download_and_extract
    from rich.console import Console

    async def download() -> None:
        package = f"spacy-model-{PIPELINE} =={_PIPELINE_VERSION}"
        (records,) = await Gateway().query(["conda-forge"], ["noarch"], [package], recursive=False)
        (url,) = {record.url for record in records if record.sha256 == _PIPELINE_CHECKSUM}
        await download_and_extract(Client(), url, folder, _PIPELINE_CHECKSUM)

    # The caller may be inside an event loop, as Rasa is, so this one gets its own thread.
    with Console(stderr=True).status(f"Fetching {PIPELINE}"), ThreadPoolExecutor(1) as thread:
        try:
            thread.submit(asyncio.run, download()).result()
        except Exception as error:  # Rattler's errors have no common base.
            raise OSError(f"conda-forge did not deliver it ({error})") from error
