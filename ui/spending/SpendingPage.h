// The page that charts the ledger by day, project and model.
#pragma once

#include "ui/LatestResult.h"
#include "ui/spending/SpendingSummary.h"

#include <QWidget>

class QComboBox;
class QLayout;
class QStackedLayout;

namespace sadna {

class PlainLabel;
class ShareList;
class SpendingChart;

class SpendingPage : public QWidget
{
    Q_OBJECT

public:
    // `toggle` shows and hides the page.
    SpendingPage(QAction *toggle, QAction *exportCsv);

    // The period, as summariseSpending() takes it.
    int days() const;
    // Reads the ledger again.
    void refresh();

private:
    QWidget *makeCharts();
    QLayout *makeTiles();
    void showSummary(const Result<SpendingSummary> &summary);

    QComboBox *m_period;
    QStackedLayout *m_pages;
    PlainLabel *m_hint;
    PlainLabel *m_cost;
    PlainLabel *m_requests;
    PlainLabel *m_tokens;
    PlainLabel *m_saving;
    PlainLabel *m_caveat;
    PlainLabel *m_chartTitle;
    SpendingChart *m_chart;
    ShareList *m_projects;
    ShareList *m_models;
    LatestResult m_reading;
};

} // namespace sadna
