#pragma once

#include <QWidget>

class QPushButton;
class QSlider;
class QToolButton;

namespace nqueens {

class LessonPlayer;
class Text;

/// The lesson's buttons, its timeline and its speed.
class TransportBar : public QWidget {
    Q_OBJECT

public:
    explicit TransportBar(LessonPlayer& player);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void connectControls();
    void showPosition();
    void showPace();
    /// Steps to one notch of the timeline, whose range is only an `int`.
    std::uint64_t stepsPerNotch() const;

    LessonPlayer& player_;
    QToolButton* restart_;
    QToolButton* back_;
    QPushButton* play_;
    QToolButton* forward_;
    QToolButton* solution_;
    QSlider* timeline_;
    Text* position_;
    QSlider* speed_;
    Text* speedText_;
};

} // namespace nqueens
