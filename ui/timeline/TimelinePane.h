// Every model request and tool call of the shown conversation, with filters, an inspector and stepping.
#pragma once

#include "ui/DockPane.h"

class QSlider;
class QSplitter;

namespace sadna {

class FilterStrip;
class ShownConversation;
class StepInspector;
class TimelineModel;
class WaterfallView;

class TimelinePane : public DockPane
{
    Q_OBJECT

public:
    explicit TimelinePane(ShownConversation &conversation, QWidget *parent = nullptr);

    QList<QAction *> stepActions() const { return {m_filter, m_stepThrough, m_previous, m_next}; }
    QList<QAction *> inspectorActions() const;
    // Something to do with the selected step: a button in the inspector, and an entry in the rows' menu.
    void addStepAction(QAction *action, const QString &caption);

private:
    void buildSteppingStrip();
    void connectActions();
    void makeRoomForInspector(bool open);
    void moveSelection(int direction);
    QString totalsText() const;
    void showTotals();
    void showStepping();

    ShownConversation &m_conversation;
    TimelineModel *m_model;
    QAction *m_filter;
    QAction *m_stepThrough;
    QAction *m_previous;
    QAction *m_next;
    PlainLabel *m_totals;
    FilterStrip *m_filterStrip;
    Strip *m_steppingStrip;
    QSlider *m_slider;
    PlainLabel *m_soFar;
    PlainLabel *m_hint;
    QSplitter *m_splitter;
    WaterfallView *m_view;
    StepInspector *m_inspector;
    int m_heightWhenClosed = 0;
};

} // namespace sadna
