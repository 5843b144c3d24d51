// A list of projects or models, each with its cost and a bar for its share.
#pragma once

#include "ui/spending/SpendingSummary.h"

#include <QListWidget>

namespace sadna {

class ShareList : public QListWidget
{
public:
    ShareList(const char *name, const QString &title);

    void setShares(const QList<SpendingShare> &shares);
    const QList<SpendingShare> &shares() const { return m_shares; }

private:
    QList<SpendingShare> m_shares;
};

} // namespace sadna
