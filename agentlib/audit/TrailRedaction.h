// Takes known secrets out of a trail. The store redacts prose, but must keep files and the arguments of calls exact.
#pragma once

#include "agentlib/audit/Trail.h"
#include "agentlib/core/Redactor.h"

namespace sadna {

// The API key and the secret variables of this process, the key file and the project. It blocks on the keychain.
Redactor knownSecrets(const QString &project);

// What changes gets a new hash, and so does every later event, so that the copy verifies in full and carries no hash
// of a secret. A link that was broken stays broken.
Trail withoutSecrets(const Trail &trail, const Redactor &redactor);

} // namespace sadna
