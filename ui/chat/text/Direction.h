// Right-to-left prose with code and paths in it.
#pragma once

#include "ui/chat/text/Piece.h"
#include "ui/theme/TextDirection.h"

namespace sadna {

// Gives the piece the direction of its first word that is neither code nor a path. Where directions mix, those are
// wrapped in isolating marks, so that "tests/" and "--force" keep their order.
void settleDirection(Piece &piece);

// Where code needs a left-to-right mark, in order. Without them a Hebrew string and the Hebrew comment after it would
// be one stretch, and change places.
QList<int> directionBreaks(const QString &code);

} // namespace sadna
