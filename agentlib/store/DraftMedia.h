// The images and PDFs of a message that is not yet sent. `place` is that of Store::draft().
#pragma once

#include "agentlib/core/Error.h"
#include "agentlib/core/Message.h"

namespace sadna {

class Store;

Result<QList<Image>> draftMedia(Store &store, const QString &place);
Result<> setDraftMedia(Store &store, const QString &place, const QList<Image> &media);

} // namespace sadna
