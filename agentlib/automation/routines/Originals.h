// Copies of the files that a run must not lose, kept out of the agent's reach until the run has kept its word.
#pragma once

#include "agentlib/core/Error.h"

#include <QStringList>

namespace sadna::automation {

class Originals
{
public:
    // Copies what the patterns match into `folder`.
    static Result<Originals> keep(const QStringList &patterns, const QString &project, const QString &folder);

    // Lets go of each copy whose content is still in one of the places, under any name. Fails if any is left.
    Result<> release(const QStringList &places) const;

private:
    QString m_project;
    QString m_folder;
    QStringList m_originals;
};

} // namespace sadna::automation
