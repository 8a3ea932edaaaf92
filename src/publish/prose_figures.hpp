#pragma once

#include "content/block.hpp"
#include "publish/edition.hpp"

namespace gridpress {

/// Returns the QR code that a user's Markdown places, where a puzzle may not stand.
content::Block qr_code_figure(const ProseBlock& figure);

/// Returns the QR code, the puzzle or the answer that a user's Markdown places, to fit `room`.
/// A puzzle is proved first, and is listed in the manifest as an example.
content::Block prose_figure(Edition& edition, const ProseBlock& figure, Length type_size,
                            Size room);

}  // namespace gridpress
