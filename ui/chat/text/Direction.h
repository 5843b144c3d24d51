// Right-to-left prose with code and paths in it.
#pragma once

#include "ui/chat/text/Piece.h"

namespace sadna {

// Gives the piece the direction of its first word that is neither code nor a path. Where directions mix, those are
// wrapped in isolating marks, so that "tests/" and "--force" keep their order.
void settleDirection(Piece &piece);

// Takes those marks out again, for the clipboard and screen readers.
QString withoutIsolates(QString text);

} // namespace sadna
