// Takes known secrets out of text before it is stored, shown or sent.
#pragma once

#include "agentlib/core/Event.h"

namespace sadna {

inline constexpr QLatin1StringView redactionMark("[redacted by Sadna]");

class Redactor
{
public:
    // A value too short to be told from ordinary text is ignored.
    void addSecret(const QString &value);
    // Adds the value if the variable's name says that it is a secret and the value looks like one.
    void addVariable(const QString &name, const QString &value);
    // Adds the variables of this process and of the key file.
    void addEnvironment();

    QString redact(QString text) const;
    // Redacts prose. Ids, paths and the arguments of calls must stay exact.
    void redact(Payload &payload) const;

    // For a stream: returns what is safe to pass on, and keeps in `pending` what may be the start of a secret.
    QByteArray redactChunk(QByteArray &pending, QByteArrayView chunk) const;

private:
    QStringList m_secrets; // the longest first, since one may contain another
};

} // namespace sadna
