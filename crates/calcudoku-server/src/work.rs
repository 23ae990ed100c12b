//! Keeps heavy work off the async threads, and refuses it when too much is waiting.

use std::num::NonZero;
use std::sync::Arc;
use std::thread;

use tokio::sync::Semaphore;
use tokio::task::spawn_blocking;
use tokio::time::timeout;

use crate::limits::{CONNECTIONS, QUEUE_THREADS, QUEUE_TIME, QUEUED_JOBS};
use crate::refusal::Refusal;

/// A queue for each length of job, so that a job never waits behind a much longer one, nor a page
/// behind any work of the API.
pub struct Queues {
    pub pages: Queue,
    /// Solving, as far as a millisecond or two goes. That settles nearly every puzzle.
    pub first_tries: Queue,
    /// Deals with a level's own operations: milliseconds.
    pub plain_deals: Queue,
    /// Deals with other operations, or hidden ones: up to tenths of a second.
    pub custom_deals: Queue,
    /// Solving to the end of the budget: seconds.
    pub searches: Queue,
}

impl Default for Queues {
    fn default() -> Self {
        let threads = thread::available_parallelism().map_or(1, NonZero::get).min(QUEUE_THREADS);
        // Quick jobs are limited only by the time that they wait, so a crowd cannot shut one out.
        let quick = || Queue::new(threads, CONNECTIONS as usize);
        let slow = || Queue::new(threads, QUEUED_JOBS);
        Self {
            pages: quick(),
            first_tries: quick(),
            plain_deals: slow(),
            custom_deals: slow(),
            searches: slow(),
        }
    }
}

/// Runs jobs in the order that they came, a few at a time.
pub struct Queue {
    places: Semaphore,
    threads: Arc<Semaphore>,
}

impl Queue {
    /// Takes all its threads, for as long as the permit lasts.
    #[cfg(test)]
    pub fn occupy(&self) -> tokio::sync::OwnedSemaphorePermit {
        let all = self.threads.available_permits() as u32;
        self.threads.clone().try_acquire_many_owned(all).unwrap()
    }

    fn new(threads: usize, places: usize) -> Self {
        Self { places: Semaphore::new(places), threads: Arc::new(Semaphore::new(threads)) }
    }

    /// Dropping the future, as a client that leaves does, gives up its place in the queue.
    pub async fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Refusal> {
        let place = self.places.try_acquire().map_err(|_| Refusal::busy())?;
        let Ok(Ok(thread)) = timeout(QUEUE_TIME, self.threads.clone().acquire_owned()).await else {
            return Err(Refusal::busy());
        };
        drop(place);
        // The job holds the permit, because it runs on when its client has gone.
        let running = spawn_blocking(move || {
            let _held = thread;
            job()
        });
        running.await.map_err(Refusal::failed)
    }
}

#[cfg(test)]
mod tests {
    use std::pin::{Pin, pin};
    use std::sync::mpsc;
    use std::task::{Context, Waker};

    use super::*;

    fn start(future: Pin<&mut impl Future>) {
        assert!(future.poll(&mut Context::from_waker(Waker::noop())).is_pending());
    }

    #[tokio::test]
    async fn a_full_queue_sheds_and_then_recovers() {
        let queue = Queue::new(1, 1);
        let (finish, finishing) = mpsc::channel();
        let mut running = pin!(queue.run(move || finishing.recv().unwrap()));
        let mut waiting = pin!(queue.run(|| 2));
        start(running.as_mut());
        start(waiting.as_mut());
        assert_eq!(queue.run(|| 3).await, Err(Refusal::busy()));

        finish.send(1).unwrap();
        assert_eq!((running.await, waiting.await, queue.run(|| 4).await), (Ok(1), Ok(2), Ok(4)));
    }

    #[tokio::test(start_paused = true)]
    async fn a_job_whose_client_left_still_fills_its_thread() {
        let queue = Queue::new(1, 1);
        let (finish, finishing) = mpsc::channel::<()>();
        start(pin!(queue.run(move || finishing.recv())));
        let mut waiting = pin!(queue.run(|| ()));
        start(waiting.as_mut());
        tokio::time::advance(QUEUE_TIME).await;
        assert_eq!(waiting.await, Err(Refusal::busy()));
        drop(finish);
    }
}
