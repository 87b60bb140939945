"""bfloat16 is several times faster on a CPU that has it, and far slower on one that does not."""

import torch

HAS_BFLOAT16 = bool(torch.cpu._is_avx512_bf16_supported())
