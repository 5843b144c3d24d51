// A list of painted rows of one height. Unlike QListView, it does not lay out every row when one is added.
#pragma once

#include <QTableView>

namespace sadna {

class RowView : public QTableView
{
    Q_OBJECT

public:
    explicit RowView(QWidget *parent = nullptr);

    // Without emitting rowPicked(). -1 selects none.
    void markRow(int row);
    int heightOfRows() const;

signals:
    // The user chose it, by mouse or key.
    void rowPicked(int row);

protected:
    // Over the background, which is already there.
    virtual void paintRow(QPainter &painter, const QRect &area, int row) = 0;
    void currentChanged(const QModelIndex &current, const QModelIndex &previous) override;
    void resizeEvent(QResizeEvent *event) override;
    void focusInEvent(QFocusEvent *event) override;
    void changeEvent(QEvent *event) override;

private:
    class Delegate;

    void fitRowsToFont();

    bool m_picking = true;
};

} // namespace sadna
