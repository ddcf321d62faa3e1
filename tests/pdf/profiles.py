"""Small colour profiles whose effect is plain to see."""

import struct
from itertools import product

from PIL import ImageCms

_D50 = struct.pack(">3i", 0xF6D6, 0x10000, 0xD32D)


def red_and_blue_swapped():
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    return srgb.replace(b"rXYZ", b"????").replace(b"bXYZ", b"rXYZ").replace(b"????", b"bXYZ")


def linear_grey():
    """Its 64 is sRGB's 137."""
    return _profile(b"mntr", b"GRAY", b"XYZ ", b"kTRC", b"curv" + bytes(8))


def inks_all_grey():
    """CMYK in which any coloured ink at full strength prints sRGB's 119."""
    identity = struct.pack(">9i", *(0x10000 * (at % 4 == 0) for at in range(9)))
    grid = b"".join(
        bytes([0 if inks[3] else 128 if any(inks) else 255, 128, 128]) for inks in product((0, 1), repeat=4)
    )
    ramp = bytes(range(256))
    table = b"mft1" + bytes(4) + bytes([4, 3, 2, 0]) + identity + ramp * 4 + grid + ramp * 3
    return _profile(b"prtr", b"CMYK", b"Lab ", b"A2B0", table)


def _profile(device, space, connection, tag, content):
    start = 128 + 4 + 12
    header = struct.pack(
        ">I4xI4s4s4s12x4s28x", start + len(content), 0x2100000, device, space, connection, b"acsp"
    )
    return (header + _D50).ljust(128, b"\0") + struct.pack(">I4sII", 1, tag, start, len(content)) + content
