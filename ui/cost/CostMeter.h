// Context used, cached share and spending, always in sight. A click opens the context inspector or the breakdown.
#pragma once

#include "agentlib/providers/ModelCatalogue.h"

#include <QWidget>

class QPushButton;

namespace sadna {

class CostBreakdown;
class Gauge;
class PlainLabel;
class ShownConversation;

class CostMeter : public QWidget
{
    Q_OBJECT

public:
    explicit CostMeter(const ShownConversation &conversation, QWidget *parent = nullptr);

    void setCatalogue(const ModelCatalogue &catalogue);
    void setToday(const Spending &today);
    // 0: none.
    void setCaps(Money conversation, Money day);
    // Of the model that last answered, in tokens. 0: unknown.
    qint64 contextLimit() const;

    QAction *breakdownAction() const { return m_open; }
    // A button at the foot of the breakdown.
    void addLink(QAction *action);

    // Ahead of the figures.
    void addButton(QPushButton *button);

signals:
    void contextClicked();

private:
    void refresh();
    void showContext();
    void showCost();
    void openBreakdown();

    const ShownConversation &m_conversation;
    ModelCatalogue m_catalogue;
    Spending m_today;
    Money m_conversationCap;
    Money m_dayCap;
    QAction *m_open;
    QList<QAction *> m_links;

    QPushButton *m_contextButton;
    Gauge *m_contextGauge;
    PlainLabel *m_context;
    QPushButton *m_costButton;
    PlainLabel *m_cached;
    PlainLabel *m_cost;
    Gauge *m_capGauge;
    PlainLabel *m_cap;
    PlainLabel *m_todayCost;
    CostBreakdown *m_breakdown = nullptr;
};

} // namespace sadna
