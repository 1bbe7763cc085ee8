//! The jobs that workers are running, and the requests that start and end them.

use coincube_worker::jobs::Request;

/// Tells one run of a job, or one timer, from every other, so that stale news can be ignored.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Ticket(u64);

/// A job on its way to a worker.
#[derive(Clone, Debug, PartialEq)]
pub struct Call {
    pub ticket: Ticket,
    pub request: Request,
}

#[derive(Clone, Debug, PartialEq)]
pub enum JobRequest {
    Start(Box<Call>),
    /// The job is over, so its worker is free.
    Free(Ticket),
    /// Ends a job by ending its worker.
    Cancel(Ticket),
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Jobs {
    last_ticket: Ticket,
    running: Vec<Ticket>,
    requests: Vec<JobRequest>,
}

impl Jobs {
    pub fn new_ticket(&mut self) -> Ticket {
        self.last_ticket.0 += 1;
        self.last_ticket
    }

    pub fn is_running(&self, ticket: Ticket) -> bool {
        self.running.contains(&ticket)
    }

    pub(super) fn start(&mut self, request: Request) -> Ticket {
        let ticket = self.new_ticket();
        self.running.push(ticket);
        self.requests.push(JobRequest::Start(Box::new(Call { ticket, request })));
        ticket
    }

    pub(super) fn free(&mut self, ticket: Ticket) {
        self.running.retain(|&other| other != ticket);
        self.requests.push(JobRequest::Free(ticket));
    }

    pub(super) fn cancel(&mut self, ticket: Ticket) {
        self.running.retain(|&other| other != ticket);
        self.requests.push(JobRequest::Cancel(ticket));
    }

    /// Cancels the jobs whose tasks have been dropped, with their screen or dialog.
    pub fn cancel_all_but(&mut self, alive: &[Ticket]) {
        let dropped: Vec<Ticket> =
            self.running.iter().copied().filter(|it| !alive.contains(it)).collect();
        for ticket in dropped {
            self.cancel(ticket);
        }
    }

    /// Those that start a job come last, so that a worker which has just been freed can take it.
    pub fn take_requests(&mut self) -> Vec<JobRequest> {
        let mut requests = std::mem::take(&mut self.requests);
        requests.retain(|request| match request {
            JobRequest::Start(call) => self.running.contains(&call.ticket),
            JobRequest::Free(_) | JobRequest::Cancel(_) => true,
        });
        let (starts, mut requests): (Vec<_>, Vec<_>) =
            requests.into_iter().partition(|request| matches!(request, JobRequest::Start(_)));
        requests.extend(starts);
        requests
    }
}
