// What the current conversation's run is doing, for the status bar.
#pragma once

#include "ui/theme/StatusLook.h"

#include <QWidget>

namespace sadna {

class PlainLabel;
class Session;

class RunStateLabel : public QWidget
{
    Q_OBJECT

public:
    explicit RunStateLabel(QWidget *parent = nullptr);

    void showState(const Session *session, bool runsElsewhere);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    StatusLook m_look{};
    PlainLabel *m_text;
};

} // namespace sadna
