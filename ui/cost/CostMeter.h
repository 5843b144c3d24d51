// Context used, cached share and spending, always in sight. Clicking it opens the breakdown.
#pragma once

#include "agentlib/providers/ModelCatalogue.h"

#include <QPushButton>

namespace sadna {

class CostBreakdown;
class Gauge;
class PlainLabel;
class ShownConversation;

class CostMeter : public QPushButton
{
    Q_OBJECT

public:
    explicit CostMeter(const ShownConversation &conversation, QWidget *parent = nullptr);

    void setCatalogue(const ModelCatalogue &catalogue);
    void setToday(const Spending &today);
    QAction *breakdownAction() const { return m_open; }

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

private:
    PlainLabel *addLabel(const char *name, int gapBefore);
    void refresh();
    void openBreakdown();

    const ShownConversation &m_conversation;
    ModelCatalogue m_catalogue;
    Spending m_today;
    QAction *m_open;
    PlainLabel *m_contextTitle;
    Gauge *m_contextGauge;
    PlainLabel *m_context;
    PlainLabel *m_cached;
    PlainLabel *m_cost;
    PlainLabel *m_todayCost;
    CostBreakdown *m_breakdown = nullptr;
};

} // namespace sadna
