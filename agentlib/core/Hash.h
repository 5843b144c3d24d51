// The hash behind the event chain and the content store.
#pragma once

#include <QString>

namespace sadna {

// In lower-case hex.
QString sha256(QByteArrayView data);

} // namespace sadna
