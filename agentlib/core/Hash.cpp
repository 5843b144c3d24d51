#include "agentlib/core/Hash.h"

#include <nettle/sha2.h>

namespace sadna {

// Nettle uses the processor's SHA instructions; QCryptographicHash in Qt 6.4 does not.
QString sha256(QByteArrayView data)
{
    sha256_ctx context{};
    sha256_init(&context);
    if (!data.isEmpty())
        sha256_update(&context, std::size_t(data.size()), reinterpret_cast<const uint8_t *>(data.data()));
    QByteArray digest(SHA256_DIGEST_SIZE, Qt::Uninitialized);
    sha256_digest(&context, SHA256_DIGEST_SIZE, reinterpret_cast<uint8_t *>(digest.data()));
    return QString::fromLatin1(digest.toHex());
}

} // namespace sadna
