// What the cost meter opens into: tokens by kind, the cost, and what caching saved.
#pragma once

#include "agentlib/core/Usage.h"

#include <QFrame>

class QGridLayout;

namespace sadna {

class Gauge;
class PlainLabel;

class CostBreakdown : public QFrame
{
    Q_OBJECT

public:
    CostBreakdown(const QList<QAction *> &links, QWidget *parent);

    void setSpending(const QString &heading, const Spending &conversation, const Spending &today);

private:
    struct Line {
        PlainLabel *conversation;
        PlainLabel *today;
        Gauge *share;
    };

    Line addLine(const char *name, const QString &title, bool strong = false);
    void addDivider();

    QGridLayout *m_grid;
    Line m_heading{};
    Line m_input{};
    Line m_cacheRead{};
    Line m_cacheWrite{};
    Line m_output{};
    Line m_thinking{};
    Line m_requests{};
    Line m_saving{};
    Line m_cost{};
    PlainLabel *m_caveat;
};

} // namespace sadna
