#include "ui/chat/text/Piece.h"

namespace sadna {

void Piece::append(const QString &more, const TextStyle &style)
{
    const bool extendsLastSpan =
        !spans.isEmpty() && spans.last().start + spans.last().length == text.size() && spans.last().style == style;
    if (extendsLastSpan)
        spans.last().length += more.size();
    else if (style != TextStyle() && !more.isEmpty())
        spans.append({int(text.size()), int(more.size()), style});
    text += more;
}

} // namespace sadna
