/* A user's program, with every function that this release added to pacbayes.h.
 * Prints name, tolerance and value. */
#include <pacbayes.h>
#include <stdio.h>

#define SHOW(x) printf("%s\t1e-9\t%.17g\n", #x, x)

int main(void)
{
    SHOW(pb_single_draw_bound(0.1, -2, 1000, 0.05));
    SHOW(pb_anytime_bound(0.1, 5, 1000, 0.05));
    SHOW(pb_bernstein_bound(0.1, 5, 1000, 0.05, 0.01));
    SHOW(pb_loss_bound(0.1, 0.01, 2, 1000, 0.05));
    SHOW(pb_expected_risk(0.1, 5, 1000));
    SHOW(pb_noise_kappa(0.1, 0.5));
    SHOW(pb_second_moment_bound(1.5, 5, 1000, 0.05, 4, 0.1));
    SHOW(pb_capped_square(0.5, 2, 3));

    const double posteriors[] = {0.7, 0.2, 0.1, 0.1, 0.3, 0.6};
    const double log_P[] = {-1, -1.5, -2}, risk[] = {0.2, 0.1, 0.15}, excess[] = {0.1, 0, 0.05};
    double Q[3];
    SHOW(pb_information(2, 3, posteriors, Q));
    SHOW(Q[1]);
    SHOW(pb_slow_rate(3, log_P, risk, 100, 0.5, Q));
    SHOW(pb_fast_rate(3, log_P, excess, 100, 0.5, 0.25, Q));
}
